using UnityEngine;

// Logs how the fixed steps fall among your game's frames. It changes nothing. //ja ゲームのフレームに固定ステップがどう入っているかをログに出す。設定は何も変えない。
public class StepCounter : MonoBehaviour
{
    [SerializeField, Min(0.1f)] float reportEvery = 2f; // Seconds, never frames. //ja フレーム数ではなく秒数。

    int steps, frames, withNone, withSeveral;
    float waited;

    void FixedUpdate() => steps++;

    void Update()
    {
        frames++;
        if (steps == 0) withNone++;
        if (steps > 1) withSeveral++;
        steps = 0;

        waited += Time.unscaledDeltaTime;
        if (waited < reportEvery) return;
        Debug.Log($"{frames} frames: {withNone} with no step, {withSeveral} with several", this);
        frames = withNone = withSeveral = 0;
        waited = 0f;
    }
}
