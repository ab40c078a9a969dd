using UnityEngine;

public class ShakyCamera : MonoBehaviour
{
    public Transform target;

    //if fault
    void FixedUpdate() //@here
    //end
    //if fix
    void LateUpdate() //@here
    //end
    {
        float t = 1f - Mathf.Exp(-5f * Time.deltaTime);
        transform.position = Vector3.Lerp(
            transform.position, target.position, t);
    }
}
