using UnityEngine;

// Fires this ball along x, at a wall that has a collider and no Rigidbody.
[RequireComponent(typeof(Rigidbody), typeof(SphereCollider))]
public class FastBall : MonoBehaviour
{
    [SerializeField] float speed = {{speed}};
    [SerializeField] float radius = {{radius}};
    [SerializeField] float thinnestWall = {{wallThickness}};
    [SerializeField] float fixedHz = {{fixedHz}};

    Rigidbody body;

    void Start()
    {
        Time.fixedDeltaTime = 1f / fixedHz; // For the whole game.
        GetComponent<SphereCollider>().radius = radius;
        body = GetComponent<Rigidbody>();
        body.useGravity = false;
        //if discrete
        body.collisionDetectionMode = CollisionDetectionMode.Discrete; //@launch
        //end
        //if continuous
        body.collisionDetectionMode = CollisionDetectionMode.Continuous; //@launch
        //end
        body.linearVelocity = Vector3.right * speed; // "velocity" before Unity 6. //@launch
    }

    // Shows the coming step in the Scene view: red if it is long enough to skip a wall.
    void FixedUpdate()
    {
        Vector3 stride = body.linearVelocity * Time.fixedDeltaTime; //@step
        bool canSkip = stride.magnitude > thinnestWall + 2f * radius; //@step
        Debug.DrawRay(body.position, stride, canSkip ? Color.red : Color.green, 1f); //@step
    }

    void OnCollisionEnter(Collision collision)
    {
        body.linearVelocity = Vector3.zero; //@hit
    }
}
