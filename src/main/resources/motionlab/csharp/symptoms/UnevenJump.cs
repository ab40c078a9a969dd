using UnityEngine;

public class UnevenJump : MonoBehaviour
{
    Rigidbody body;

    void Awake() => body = GetComponent<Rigidbody>();

    void Update()
    {
        bool grounded = Physics.Raycast(
            body.position, Vector3.down, 1.02f);
        if (grounded && Input.GetKey(KeyCode.Space))
            //if fault
            body.AddForce(Vector3.up * 3f, //@here
                ForceMode.Impulse);
            //end
            //if fix
            body.linearVelocity = Vector3.up * 6f; //@here
            //end
    }
}
