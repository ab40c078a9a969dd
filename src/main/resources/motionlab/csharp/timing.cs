using UnityEngine;

// Sets both rates, and logs each frame that runs no fixed step or several. //ja 2 つのレートを設定し、固定ステップが 0 回または複数回だったフレームをログに出す。
public class LoopProbe : MonoBehaviour
{
    [SerializeField] int frameRate = {{fps}};
    [SerializeField] float fixedHz = {{fixedHz}};
    [SerializeField] float maxDelta = {{maxDelta}};
    [SerializeField] float timeScale = {{timeScale}};

    int stepsThisFrame;

    void Awake()
    {
        // On desktop, the target frame rate counts only with vertical sync off. //ja PC では、垂直同期を切らないと targetFrameRate が効かない。
        QualitySettings.vSyncCount = 0;
        Application.targetFrameRate = frameRate;
        Time.fixedDeltaTime = 1f / fixedHz;
        Time.maximumDeltaTime = maxDelta;
        Time.timeScale = timeScale;
    }

    // Zero or more times a frame, and always before that frame's Update. //ja 1 フレームに 0 回以上、必ずそのフレームの Update より先に呼ばれる。
    void FixedUpdate()
    {
        stepsThisFrame++; //@step
    }

    // Exactly once a frame. //ja 1 フレームに必ず 1 回呼ばれる。
    void Update()
    {
        if (stepsThisFrame != 1) //@frame
        {
            float alpha = (Time.time - Time.fixedTime) / Time.fixedDeltaTime;
            Debug.Log($"Frame {Time.frameCount}: {stepsThisFrame} steps, alpha {alpha}");
        }
        stepsThisFrame = 0; //@frame
    }
}
