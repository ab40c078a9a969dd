using UnityEngine;

public class IgnoredJump : MonoBehaviour
{
    Rigidbody body;
    //if fix
    bool pressed;
    //end

    void Awake() => body = GetComponent<Rigidbody>();

    //if fix
    void Update()
    {
        if (Input.GetKeyDown(KeyCode.Space)) //@here
            pressed = true;
    }

    //end
    void FixedUpdate()
    {
        //if fault
        if (Input.GetKeyDown(KeyCode.Space)) //@here
        //end
        //if fix
        if (pressed)
        //end
            body.linearVelocity = Vector3.up * 5f;
        //if fix
        pressed = false;
        //end
    }
}
