using UnityEngine;

public class FastWalk : MonoBehaviour
{
    void Update()
    {
        float way = Input.GetAxisRaw("Horizontal");
        //if fault
        transform.Translate(way * 0.05f, 0, 0); //@here
        //end
        //if fix
        float stride = 3f * Time.deltaTime; //@here
        transform.Translate(way * stride, 0, 0);
        //end
    }
}
