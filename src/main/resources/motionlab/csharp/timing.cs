using UnityEngine;

// Sets both rates, and logs each frame that runs no fixed step or several.
public class LoopProbe : MonoBehaviour
{
    [SerializeField] int frameRate = {{fps}};
    [SerializeField] float fixedHz = {{fixedHz}};
    [SerializeField] float maxDelta = {{maxDelta}};
    [SerializeField] float timeScale = {{timeScale}};

    int stepsThisFrame;

    void Awake()
    {
        // On desktop, the target frame rate counts only with vertical sync off.
        QualitySettings.vSyncCount = 0;
        Application.targetFrameRate = frameRate;
        Time.fixedDeltaTime = 1f / fixedHz;
        Time.maximumDeltaTime = maxDelta;
        Time.timeScale = timeScale;
    }

    // Zero or more times a frame, and always before that frame's Update.
    void FixedUpdate()
    {
        stepsThisFrame++; //@step
    }

    // Exactly once a frame.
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
