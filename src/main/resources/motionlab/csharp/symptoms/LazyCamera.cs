using UnityEngine;

public class LazyCamera : MonoBehaviour
{
    public Transform target;

    void LateUpdate()
    {
        //if fault
        float t = 0.03f; //@here
        //end
        //if fix
        float t = 1f - Mathf.Exp(-2f * Time.deltaTime); //@here
        //end
        transform.position = Vector3.Lerp(
            transform.position, target.position, t);
    }
}
