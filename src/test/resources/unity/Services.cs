// The stand-in's clock, input and log.
using System;

namespace UnityEngine
{
    public static partial class Time
    {
        public static double timeAsDouble { get; internal set; }
        public static double fixedTimeAsDouble { get; internal set; }
        public static double realtimeSinceStartupAsDouble { get; internal set; }
        public static float time => (float)timeAsDouble;
        public static float fixedTime => (float)fixedTimeAsDouble;
        public static float realtimeSinceStartup => (float)realtimeSinceStartupAsDouble;
        public static float unscaledTime => realtimeSinceStartup;
        public static float deltaTime { get; internal set; }
        public static float unscaledDeltaTime { get; internal set; }
        public static int frameCount { get; internal set; }
        public static bool inFixedTimeStep { get; internal set; }

        // The frames are given, so setting these does not change when anything runs.
        public static float fixedDeltaTime { get; set; } = 0.02f;
        public static float maximumDeltaTime { get; set; } = 1f / 3f;
        public static float timeScale { get; set; } = 1f;
    }

    public static partial class Application
    {
        public static int targetFrameRate { get; set; } = -1;
        public static bool isPlaying { get; internal set; } = true;
    }

    public static partial class QualitySettings
    {
        public static int vSyncCount { get; set; }
    }

    public enum KeyCode { Return = 13, Escape = 27, Space = 32 }

    public static partial class Input
    {
        internal static bool Down, Held, Up;

        // Without the old Input Manager these throw in Unity. Here they do not compile.
#if ENABLE_LEGACY_INPUT_MANAGER
        public static float GetAxisRaw(string axisName) => 0f;
        public static bool GetKeyDown(KeyCode key) => Down;
        public static bool GetKey(KeyCode key) => Held;
        public static bool GetKeyUp(KeyCode key) => Up;
        public static bool GetButtonDown(string buttonName) => Down;
        public static bool GetButton(string buttonName) => Held;
        public static bool GetButtonUp(string buttonName) => Up;
        public static bool GetMouseButtonDown(int button) => Down;
#endif
    }

    public static partial class Debug
    {
        public static void Log(object message, Object context = null) => Console.WriteLine(message);
        public static void LogWarning(object message, Object context = null) => Console.WriteLine(message);
        public static void LogError(object message, Object context = null) => Console.WriteLine(message);
    }
}
