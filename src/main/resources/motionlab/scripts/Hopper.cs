using UnityEngine;

public class Hopper : MonoBehaviour
{
    [Range(2f, 10f)]
    public float jumpSpeed = 6f;

    Rigidbody body;
    bool grounded;

    void Start()
    {
        body = GetComponent<Rigidbody>();
    }

    void FixedUpdate()
    {
        grounded = Physics.Raycast(
            body.position, Vector3.down, 1.05f);

        if (Input.GetKeyDown(KeyCode.Space) && grounded)
        {
            body.linearVelocity = Vector3.up * jumpSpeed;
        }
    }
}
