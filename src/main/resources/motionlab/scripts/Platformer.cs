using UnityEngine;

public class Platformer : MonoBehaviour
{
    [Header("Running")]
    [Range(1f, 12f)] public float speed = 4f;

    [Header("Jumping")]
    [Range(2f, 12f)] public float jumpSpeed = 6f;
    [Tooltip("How long an early press is kept, in seconds.")]
    [Range(0f, 0.3f)] public float buffer = 0.1f;

    public Transform groundCheck;
    public LayerMask groundLayer;

    Rigidbody2D body;
    float way;
    float sincePress = 99f;
    bool grounded;

    void Awake()
    {
        body = GetComponent<Rigidbody2D>();
        body.interpolation =
            RigidbodyInterpolation2D.Interpolate;
    }

    void Update()
    {
        way = Input.GetAxisRaw("Horizontal");
        if (Input.GetButtonDown("Jump")) sincePress = 0f;
    }

    void FixedUpdate()
    {
        grounded = Physics2D.OverlapCircle(
            groundCheck.position, 0.1f, groundLayer);

        Vector2 velocity = body.linearVelocity;
        velocity.x = way * speed;
        if (grounded && sincePress <= buffer)
        {
            velocity.y = jumpSpeed;
            sincePress = 99f;
        }
        body.linearVelocity = velocity;
        sincePress += Time.fixedDeltaTime;
    }
}
