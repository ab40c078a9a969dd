using UnityEngine;

public class Dasher : MonoBehaviour
{
    public float dashSpeed = 150f;

    Rigidbody body;

    void Start()
    {
        body = GetComponent<Rigidbody>();
    }

    void Update()
    {
        if (Input.GetKeyDown(KeyCode.Space))
        {
            body.linearVelocity = Vector3.right * dashSpeed;
        }
    }
}
