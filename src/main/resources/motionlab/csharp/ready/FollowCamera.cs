using UnityEngine;

// Eases after its target at the same pace on every display. //ja どのディスプレイでも同じ速さで、ターゲットをなめらかに追う。
public class FollowCamera{{D}} : MonoBehaviour
{
    [SerializeField] Transform target = null;
    [SerializeField] Vector3 offset = new Vector3(0f, 0f, -10f);
    [SerializeField, Min(0f)] float rate = {{rate}}; // Closes 63% of the gap in 1 / rate seconds. //ja 1 / rate 秒で、差の 63% を縮める。
    [SerializeField] bool interpolateTarget = true;

    void Start()
    {
        if (target == null) Debug.LogWarning("Set a target in the Inspector.", this);
        else Follow(target);
    }

    // Cuts to a target, as after a respawn. //ja リスポーン時などに、ターゲットへ即座に移動する。
    public void Follow(Transform next)
    {
        target = next;
        transform.position = target.position + offset;

        // A body that is drawn step by step would shake against a smooth camera. //ja ステップごとにしか動かない Rigidbody は、なめらかなカメラから見るとガタつく。
        if (interpolateTarget && target.TryGetComponent(out Rigidbody{{D}} body))
        {
            body.interpolation = RigidbodyInterpolation{{D}}.Interpolate;
        }
    }

    // After every Update, and from the Transform: only that holds the smoothed pose. //ja すべての Update の後で、Transform を読む。補間後の位置を持つのは Transform だけ。
    void LateUpdate()
    {
        if (target == null) return;
        float share = 1f - Mathf.Exp(-rate * Time.deltaTime);
        transform.position = Vector3.Lerp(transform.position, target.position + offset, share);
    }
}
