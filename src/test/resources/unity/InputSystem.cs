// The stand-in's Input System, in its fixed-update mode, and the event that scripts raise.
using System;
using System.Collections.Generic;

#if ENABLE_INPUT_SYSTEM
namespace UnityEngine.InputSystem
{
    public sealed class ButtonControl
    {
        public bool isPressed => Input.Held;
        public bool wasPressedThisFrame => Input.Down;
    }

    public abstract class StickControl { public abstract Vector2 ReadValue(); }

    public sealed class Keyboard
    {
        public static Keyboard current => null;
        public readonly ButtonControl spaceKey, wKey, aKey, sKey, dKey, upArrowKey, downArrowKey, leftArrowKey, rightArrowKey;
    }

    public sealed class Gamepad
    {
        public static Gamepad current => null;
        public readonly ButtonControl buttonSouth;
        public readonly StickControl leftStick;
    }

    public enum InputActionType { Value, Button, PassThrough }

    public sealed class InputAction : IDisposable
    {
        static readonly List<InputAction> Enabled = new List<InputAction>();
        static int delivered;

        public struct CallbackContext { }

        public InputAction(string name = null, InputActionType type = InputActionType.Value, string binding = null) { }

        public event Action<CallbackContext> performed;

        public void AddBinding(string path) { }
        public void Enable() => Enabled.Add(this);
        public void Disable() => Enabled.Remove(this);
        public void Dispose() => Disable();

        // For drivers, before each step. Real time is taken for game time.
        internal static void DeliverEvents()
        {
            double[] presses = Engine.Presses;
            for (; delivered < presses.Length && presses[delivered] < Time.fixedTimeAsDouble - 1e-10; delivered++)
            {
                Enabled.ForEach(action => action.performed?.Invoke(new CallbackContext()));
            }
        }
    }
}
#endif

namespace UnityEngine.Events
{
    public delegate void UnityAction();

    public class UnityEvent<T> { public void Invoke(T arg0) { } }

    public partial class UnityEvent
    {
        UnityAction listeners;

        public void AddListener(UnityAction call) => listeners += call;
        public void Invoke() => listeners?.Invoke();
    }
}
