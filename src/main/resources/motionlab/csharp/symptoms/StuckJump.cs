using UnityEngine;

public class StuckJump : MonoBehaviour
{
    Rigidbody body;
    bool jumping;
    //if fault
    int frames;
    //end

    void Awake() => body = GetComponent<Rigidbody>();

    bool Grounded() => Physics.Raycast(
        body.position + Vector3.up * 0.005f,
        Vector3.down, 0.01f);

    //if fault
    void Update()
    {
        frames = Grounded() ? frames + 1 : 0;
        if (frames == 5) jumping = false; //@here
    }

    //end
    void FixedUpdate()
    {
        //if fix
        jumping = !Grounded() //@here
            || Mathf.Abs(body.linearVelocity.y) > 0.01f;
        //end
        if (!jumping && Input.GetKey(KeyCode.Space))
        {
            body.AddForce(Vector3.up * 5f, ForceMode.Impulse);
            //if fault
            jumping = true;
            //end
        }
    }
}
