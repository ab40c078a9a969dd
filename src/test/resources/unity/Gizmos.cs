// The stand-in's debug drawing, which draws nothing.
namespace UnityEngine
{
    public partial struct Color
    {
        public static Color red => default(Color);
        public static Color green => default(Color);
    }

    public static partial class Debug
    {
        public static void DrawRay(Vector3 start, Vector3 dir, Color color, float duration) { }
    }
}
