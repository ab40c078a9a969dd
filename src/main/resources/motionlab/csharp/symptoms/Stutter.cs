using UnityEngine;

public class Stutter : MonoBehaviour
{
    //if fault
    void FixedUpdate()
    //end
    //if fix
    void Update() //@here
    //end
    {
        float stride = 3f * Time.deltaTime;
        //if fault
        transform.Translate(stride, 0, 0); //@here
        //end
        //if fix
        transform.Translate(stride, 0, 0);
        //end
    }
}
