using UnityEngine;

//if naive
// Broken: the body moves only in fixed steps, so every Update before the next step
// still finds it on the ground and adds another impulse.
//end
//if counter
// Fragile: it counts frames, so its wait depends on the display. If an impulse fails
// to lift the body, it never lands and never jumps again.
//end
//if robust
// Jumps when the button and the ground are both recent. Nothing here can stick.
//end
// Put the object's origin at its feet, and the floor on a layer of its own.
[RequireComponent(typeof(Rigidbody), typeof(CapsuleCollider))]
public class Jumper : MonoBehaviour
{
    // The ray starts this far above the feet. Bumpy ground needs more.
    const float Probe = 0.005f;

    [SerializeField] LayerMask groundLayers = default(LayerMask); // Set in the Inspector.
    //if naive counter
    [SerializeField] float jumpPower = {{jumpPower}};
    //end
    //if counter
    [SerializeField] int settleFrames = {{settleFrames}};
    //end
    //if robust
    [SerializeField] float jumpSpeed = {{jumpSpeed}};
    [SerializeField] float jumpBuffer = {{jumpBuffer}}; // Seconds.
    [SerializeField] float coyoteTime = {{coyoteTime}}; // Seconds.
    //end

    Rigidbody body;
    //if counter
    bool wanted, jumping;
    int groundCount, airCount;
    //end
    //if robust
    bool held, latched;
    float sinceButton = Mathf.Infinity;
    float sinceGround = Mathf.Infinity;
    //end

    void Awake()
    {
        body = GetComponent<Rigidbody>();
        body.mass = {{mass}};
        body.freezeRotation = true;
        Physics.gravity = new Vector3(0f, {{gravity}}, 0f); // For the whole scene.
    }

    bool IsGrounded()
    {
        Vector3 origin = body.position + Vector3.up * Probe;
        return Physics.Raycast(origin, Vector3.down, 2f * Probe, groundLayers);
    }

    void Update()
    {
        //if naive
        if (Input.GetKey(KeyCode.Space) && IsGrounded()) //@frame
        {
            body.AddForce(Vector3.up * jumpPower, ForceMode.{{forceMode}}); //@push
        }
        //end
        //if counter
        if (IsGrounded()) //@frame
        {
            if (groundCount <= settleFrames) { groundCount++; airCount = 0; } //@ground
        }
        else
        {
            if (airCount <= settleFrames) { airCount++; groundCount = 0; } //@air
        }

        if (groundCount == settleFrames && airCount == 0)
        {
            wanted = false; //@landed
            jumping = false; //@landed
        }

        if (Input.GetKey(KeyCode.Space)) wanted = true; //@frame
        //end
        //if robust
        // With GetKeyDown alone, holding the key would jump only once.
        held = Input.GetKey(KeyCode.Space); //@frame
        latched |= held || Input.GetKeyDown(KeyCode.Space); //@frame
        //end
    }
    //if counter

    void FixedUpdate()
    {
        if (wanted && !jumping) //@step
        {
            body.AddForce(Vector3.up * jumpPower, ForceMode.{{forceMode}}); //@jump
            jumping = true; //@jump
        }
    }
    //end
    //if robust

    void FixedUpdate()
    {
        const float Slack = 0.0001f; // For rounding.
        Vector3 velocity = body.linearVelocity; // "velocity" before Unity 6.
        bool standing = IsGrounded() && velocity.y <= Slack; //@step
        sinceButton = latched || held ? 0f : sinceButton + Time.fixedDeltaTime; //@step
        sinceGround = standing ? 0f : sinceGround + Time.fixedDeltaTime; //@step
        latched = false; //@step

        if (sinceButton <= jumpBuffer + Slack && sinceGround <= coyoteTime + Slack) //@step
        {
            velocity.y = jumpSpeed; //@jump
            body.linearVelocity = velocity; //@jump
            sinceButton = sinceGround = Mathf.Infinity; //@jump
        }
    }
    //end
}
