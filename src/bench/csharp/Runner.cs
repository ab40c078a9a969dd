using System.Collections.Generic;
using UnityEngine;

// A platformer with its own physics, so that Mono can run it without an engine.
public class Runner : MonoBehaviour
{
    enum State { Idle, Running, Rising, Falling }

    public float topSpeed = 6f;
    public float acceleration = 40f;
    public float jumpHeight = 2f;
    public float riseTime = 0.4f;
    public float fallFactor = 1.6f;
    public float buffer = 0.1f;
    public float coyoteTime = 0.1f;

    readonly Queue<float> recentSpeeds = new Queue<float>();
    Vector3 position, previous, velocity;
    State state;
    float way;
    float sincePress = 99f;
    float sinceGround;
    float squash = 1f;
    float meanSpeed;
    bool held;

    float Gravity => 2f * jumpHeight / (riseTime * riseTime);

    void Update()
    {
        way = 0f;
        if (Input.GetKey(KeyCode.D)) way += 1f;
        if (Input.GetKey(KeyCode.A)) way -= 1f;
        held = Input.GetKey(KeyCode.Space);
        if (Input.GetKeyDown(KeyCode.Space)) sincePress = 0f;
    }

    void FixedUpdate()
    {
        float h = Time.fixedDeltaTime;
        previous = position;
        Run(h);
        Jump(h);
        position += velocity * h;
        Land();
        Classify();
    }

    void LateUpdate()
    {
        float alpha = (Time.time - Time.fixedTime) / Time.fixedDeltaTime;
        transform.position = Vector3.Lerp(previous, position, alpha);
        squash = Mathf.Lerp(squash, 1f, 1f - Mathf.Exp(-12f * Time.deltaTime));
        transform.localScale = new Vector3(squash, 1f / squash, 1f);
    }

    void Run(float h)
    {
        float change = way * topSpeed - velocity.x;
        velocity.x += Mathf.Max(-acceleration * h, Mathf.Min(acceleration * h, change));
        recentSpeeds.Enqueue(Mathf.Max(velocity.x, -velocity.x));
        if (recentSpeeds.Count > 5) recentSpeeds.Dequeue();
        meanSpeed = 0f;
        foreach (float speed in recentSpeeds) meanSpeed += speed / recentSpeeds.Count;
    }

    void Jump(float h)
    {
        if (sincePress <= buffer && sinceGround <= coyoteTime)
        {
            velocity.y = Gravity * riseTime;
            sincePress = sinceGround = 99f;
            squash = 0.8f;
        }
        bool floating = held && velocity.y > 0f;
        velocity.y -= Gravity * (floating ? 1f : fallFactor) * h;
        sincePress += h;
        sinceGround += h;
    }

    void Land()
    {
        if (position.y > 0f) return;
        if (state == State.Falling) squash = 1.3f;
        position.y = 0f;
        velocity.y = 0f;
        sinceGround = 0f;
    }

    void Classify()
    {
        if (position.y > 0f)
        {
            state = velocity.y > 0f ? State.Rising : State.Falling;
        }
        else
        {
            state = meanSpeed > 0.1f ? State.Running : State.Idle;
        }
    }
}
