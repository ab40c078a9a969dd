// The stand-in's Input System, in its fixed-update mode, and the event that scripts raise.
using System;
using System.Collections.Generic;

namespace UnityEngine.InputSystem
{
    public enum InputActionType { Value, Button, PassThrough }

    public sealed class InputAction : IDisposable
    {
        static readonly List<InputAction> Enabled = new List<InputAction>();
        static int delivered;

        public struct CallbackContext { }

        public InputAction(string name = null, InputActionType type = InputActionType.Value, string binding = null) { }

        public event Action<CallbackContext> performed;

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

namespace UnityEngine.Events
{
    public delegate void UnityAction();

    public partial class UnityEvent
    {
        UnityAction listeners;

        public void AddListener(UnityAction call) => listeners += call;
        public void Invoke() => listeners?.Invoke();
    }
}
