using UnityEngine;

public class SlowBody : MonoBehaviour
{
    Rigidbody body;

    void Awake() => body = GetComponent<Rigidbody>();

    void Update()
    {
        float way = Input.GetAxisRaw("Horizontal");
        Vector3 v = body.linearVelocity;
        //if fault
        v.x = way * 240f * Time.deltaTime; //@here
        //end
        //if fix
        v.x = way * 4f; //@here
        //end
        body.linearVelocity = v;
    }
}
