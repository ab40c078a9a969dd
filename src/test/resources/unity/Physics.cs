// The stand-in's physics: bodies fly freely, and rays meet one floor at y = 0. A driver adds any other contact.
using System;

namespace UnityEngine
{
    public enum ForceMode { Force = 0, Impulse = 1, VelocityChange = 2, Acceleration = 5 }
    public enum RigidbodyInterpolation { None, Interpolate, Extrapolate }
    public enum CollisionDetectionMode { Discrete, Continuous, ContinuousDynamic, ContinuousSpeculative }
    public enum QueryTriggerInteraction { UseGlobal, Ignore, Collide }

    [Flags]
    public enum RigidbodyConstraints { None = 0, FreezePositionZ = 8, FreezeRotation = 112 }

    public partial struct LayerMask
    {
        public int value { get; set; }

        public static implicit operator int(LayerMask mask) => mask.value;
        public static implicit operator LayerMask(int intVal) => new LayerMask { value = intVal };
    }

    public partial class Collider : Component
    {
        public bool isTrigger { get; set; }
    }

    public partial class BoxCollider : Collider
    {
        public Vector3 size { get; set; } = Vector3.one;
    }

    public partial class SphereCollider : Collider
    {
        public float radius { get; set; } = 0.5f;
    }

    public partial class CapsuleCollider : Collider
    {
        public Vector3 center { get; set; }
        public float radius { get; set; } = 0.5f;
        public float height { get; set; } = 2f;
    }

    public partial class Collision
    {
        public Collider collider { get; internal set; }
        public GameObject gameObject => collider.gameObject;
    }

    public partial class Rigidbody : Component
    {
        Vector3 pendingChange;

        public Vector3 position { get => transform.position; set => transform.position = value; }
#if UNITY_6000_0_OR_NEWER
        public Vector3 linearVelocity { get; set; }
        public float linearDamping { get; set; }
#else
        public Vector3 velocity { get; set; }
        Vector3 linearVelocity { get; set; }
        float linearDamping { get; set; }
#endif
        public float mass { get; set; } = 1f;
        public bool useGravity { get; set; } = true;
        public bool isKinematic { get; set; }
        public bool freezeRotation { get; set; }
        public RigidbodyConstraints constraints { get; set; }
        public RigidbodyInterpolation interpolation { get; set; }
        public CollisionDetectionMode collisionDetectionMode { get; set; }

        public void MovePosition(Vector3 position) => this.position = position;

        // Forces wait for the next step.
        public void AddForce(Vector3 force, ForceMode mode = ForceMode.Force)
        {
            bool overTime = mode == ForceMode.Force || mode == ForceMode.Acceleration;
            bool byMass = mode == ForceMode.Force || mode == ForceMode.Impulse;
            pendingChange += force * (overTime ? Time.fixedDeltaTime : 1f) / (byMass ? mass : 1f);
        }

        internal void Simulate(float h)
        {
            if (isKinematic) return;
            linearVelocity += pendingChange + (useGravity ? Physics.gravity * h : Vector3.zero);
            linearVelocity *= Mathf.Max(0f, 1f - linearDamping * h);
            pendingChange = Vector3.zero;
            Physics.Contact?.Invoke(this);
            position += linearVelocity * h;
        }
    }

    public partial class Rigidbody2D : Component
    {
        public Vector2 position { get => transform.position; set => transform.position = value; }
#if UNITY_6000_0_OR_NEWER
        public Vector2 linearVelocity { get; set; }
        public float linearDamping { get; set; }
#else
        public Vector2 velocity { get; set; }
#endif
    }

    public static partial class Physics2D
    {
        public static Vector2 gravity { get; set; } = new Vector2(0f, -9.81f);
    }

    public static partial class Physics
    {
        // For drivers: acts on a body after its forces and before it moves.
        internal static Action<Rigidbody> Contact;

        public static Vector3 gravity { get; set; } = new Vector3(0f, -9.81f, 0f);

        public static bool Raycast(
            Vector3 origin,
            Vector3 direction,
            float maxDistance = Mathf.Infinity,
            int layerMask = -5,
            QueryTriggerInteraction queryTriggerInteraction = QueryTriggerInteraction.UseGlobal) =>
            direction.y < 0f && origin.y >= 0f && origin.y / -direction.normalized.y < maxDistance;
    }
}
