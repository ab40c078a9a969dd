using UnityEngine;

public class GhostBullet : MonoBehaviour
{
    void Start()
    {
        Rigidbody body = GetComponent<Rigidbody>();
        //if fix
        body.collisionDetectionMode = //@here
            CollisionDetectionMode.Continuous;
        body.linearVelocity = Vector3.right * 150f;
        //end
        //if fault
        body.linearVelocity = Vector3.right * 150f; //@here
        //end
    }
}
