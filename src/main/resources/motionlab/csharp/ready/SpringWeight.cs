using UnityEngine;

// Bobs about the place where it starts, like a weight on a spring. //ja 最初の位置を中心に、ばねにつるしたおもりのように揺れる。
public class SpringWeight : MonoBehaviour
{
    const float RadiansPerStep = 0.02f;
    const int MostSteps = 200;

    [SerializeField, Min(0.0001f)] float mass = {{mass}};
    [SerializeField, Min(0f)] float stiffness = {{stiffness}};
    [SerializeField, Min(0f)] float damping = {{damping}};
    [SerializeField] float driveForce = {{driveForce}};
    [SerializeField, Min(0f)] float driveHz = {{driveHz}};
    [SerializeField] float startOffset = {{start}}; // Measured from rest. //ja つり合いの位置から測る。
    [SerializeField] float startVelocity = {{startVelocity}};
    [SerializeField] Vector3 axis = Vector3.up;

    Vector3 rest;
    float x, v, previous, phase;

    void Awake()
    {
        rest = transform.localPosition;
        x = previous = startOffset;
        v = startVelocity;
    }

    public void Push(float impulse) => v += impulse / mass;

    // Semi-implicit Euler. A stiff spring divides the step, and leaves the game's timestep alone. //ja 半陰的オイラー法。硬いばねではステップを分割し、ゲームのタイムステップは変えない。
    void FixedUpdate()
    {
        float drive = 2f * Mathf.PI * driveHz;
        float quickest = Mathf.Max(Mathf.Sqrt(stiffness / mass), drive);
        int steps = Mathf.Clamp(Mathf.CeilToInt(quickest * Time.fixedDeltaTime / RadiansPerStep), 1, MostSteps);
        float h = Time.fixedDeltaTime / steps;
        float k = Mathf.Min(stiffness, mass / (h * h)); // Any stiffer would explode. //ja これより硬いと発散する。
        previous = x;
        for (int i = 0; i < steps; i++)
        {
            v += (driveForce * Mathf.Cos(phase) - k * x) / mass * h;
            v /= 1f + damping / mass * h;
            x += v * h;
            phase = Mathf.Repeat(phase + drive * h, 2f * Mathf.PI);
        }
    }

    // Drawn between the last two steps, so that it is smooth on any display. //ja 直近 2 ステップの間を補間して描くので、どのディスプレイでもなめらか。
    void Update()
    {
        float alpha = (float)(Time.timeAsDouble - Time.fixedTimeAsDouble) / Time.fixedDeltaTime;
        transform.localPosition = rest + axis * Mathf.Lerp(previous, x, alpha);
    }
}
