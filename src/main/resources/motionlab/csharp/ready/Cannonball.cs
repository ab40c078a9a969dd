using UnityEngine;

// Fires from wherever it is. It makes its own gravity, so the scene's is left alone. //ja 今いる場所から撃ち出す。重力は自前でかけるので、シーンの重力は変えない。
[RequireComponent(typeof(Rigidbody{{D}}), typeof({{Ball}}))]
public class Cannonball{{D}} : MonoBehaviour
{
    [SerializeField] bool fireOnStart = true;
    [SerializeField, Min(0f)] float speed = {{speed}};
    [SerializeField, Range(-90f, 90f)] float angle = {{angle}}; // Degrees above the object's own x axis. //ja オブジェクトの x 軸からの仰角（度）。
    [SerializeField] float gravity = {{gravity}}; // Down is negative. //ja 下向きが負。
    //if linear quadratic
    [SerializeField, Min(0.0001f)] float mass = {{mass}};
    [SerializeField, Min(0f)] float airDrag = {{airDrag}};
    //end

    Rigidbody{{D}} body;
    bool justFired;

{{velocity}}

    void Awake()
    {
        body = GetComponent<Rigidbody{{D}}>();
        //if 2d
        body.gravityScale = 0f;
        //end
        //if 3d
        body.useGravity = false;
        //end
        //if linear quadratic
        body.mass = mass;
        //end
        body.freezeRotation = true; // Rolling would turn the next shot. //ja 転がると、次の発射の向きが変わってしまう。
        body.interpolation = RigidbodyInterpolation{{D}}.Interpolate;
        body.collisionDetectionMode = CollisionDetectionMode{{D}}.Continuous;
    }

    void Start()
    {
        if (fireOnStart) Fire();
    }

    public void Fire()
    {
        float theta = angle * Mathf.Deg2Rad;
        Velocity = speed * (transform.right * Mathf.Cos(theta) + transform.up * Mathf.Sin(theta));
        justFired = true;
    }

    void FixedUpdate()
    {
        // With half a step first, each step moves at the velocity of its middle. //ja 最初だけ半ステップにすると、各ステップはその中間の速度で進む。
        float h = justFired ? Time.fixedDeltaTime / 2f : Time.fixedDeltaTime;
        justFired = false;
        //if none
        Velocity += {{Vector}}.up * (gravity * h);
        //end
        //if linear quadratic
        {{Vector}} halfFall = {{Vector}}.up * (gravity * h / 2f);
        {{Vector}} velocity = Velocity + halfFall;
        //end
        //if linear
        Velocity = velocity * Mathf.Exp(-airDrag / mass * h) + halfFall;
        //end
        //if quadratic
        Velocity = velocity / (1f + airDrag / mass * velocity.magnitude * h) + halfFall;
        //end
    }
}
