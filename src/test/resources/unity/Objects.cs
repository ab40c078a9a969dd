// A stand-in for the part of UnityEngine that the labs' scripts use. Public members are Unity 6's own.
// Types are partial, so that a file beside this one can add to them.
using System;
using System.Collections;
using System.Linq;

namespace UnityEngine
{
    public partial class Object
    {
        public string name { get; set; } = "";

        public static implicit operator bool(Object exists) => exists != null;
    }

    public partial class ScriptableObject : Object { }

    public sealed partial class GameObject : Object
    {
        public GameObject() { transform = AddComponent<Transform>(); }

        public Transform transform { get; }
        public int layer { get; set; }
        public string tag { get; set; } = "Untagged";
        public bool activeSelf { get; private set; } = true;

        public void SetActive(bool value) => activeSelf = value;

        public T AddComponent<T>() where T : Component, new()
        {
            var component = new T { gameObject = this };
            Engine.Components.Add(component);
            return component;
        }

        public T GetComponent<T>() => Engine.Components.Where(each => each.gameObject == this).OfType<T>().FirstOrDefault();
    }

    public partial class Component : Object
    {
        public GameObject gameObject { get; internal set; }
        public Transform transform => gameObject.transform;

        public T GetComponent<T>() => gameObject.GetComponent<T>();
        public bool CompareTag(string tag) => gameObject.tag == tag;
    }

    public partial class Transform : Component
    {
        public Vector3 position { get; set; }
        public Vector3 localPosition { get => position; set => position = value; }
        public Vector3 localScale { get; set; } = Vector3.one;
    }

    public partial class Behaviour : Component
    {
        public bool enabled { get; set; } = true;
    }

    public partial class MonoBehaviour : Behaviour
    {
        public Coroutine StartCoroutine(IEnumerator routine)
        {
            var coroutine = new Coroutine(routine);
            Engine.Coroutines.Add(coroutine);
            coroutine.Advance();
            return coroutine;
        }

        public void StopCoroutine(Coroutine routine) => routine.Finished = true;
    }

    public class YieldInstruction { }

    public sealed class WaitForFixedUpdate : YieldInstruction { }

    public sealed class WaitForSeconds : YieldInstruction
    {
        internal readonly float Seconds;

        public WaitForSeconds(float seconds) { Seconds = seconds; }
    }

    public sealed class Coroutine : YieldInstruction
    {
        readonly IEnumerator routine;
        int yieldedIn;
        double yieldedAt;
        internal bool Finished;

        internal Coroutine(IEnumerator routine) { this.routine = routine; }

        internal bool IsDue(bool inStep)
        {
            if (Finished) return false;
            if (routine.Current is WaitForFixedUpdate) return inStep;
            double wait = (routine.Current as WaitForSeconds)?.Seconds ?? 0f;
            return !inStep && Engine.Frame > yieldedIn && Time.timeAsDouble >= yieldedAt + wait;
        }

        internal void Advance()
        {
            yieldedIn = Engine.Frame;
            yieldedAt = Time.timeAsDouble;
            Finished = !routine.MoveNext();
        }
    }

    public sealed class SerializeField : Attribute { }
    public sealed class HideInInspector : Attribute { }
    public sealed class DisallowMultipleComponent : Attribute { }
    public sealed class DefaultExecutionOrder : Attribute { public DefaultExecutionOrder(int order) { } }
    public sealed class HeaderAttribute : Attribute { public HeaderAttribute(string header) { } }
    public sealed class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) { } }
    public sealed class RangeAttribute : Attribute { public RangeAttribute(float min, float max) { } }
    public sealed class MinAttribute : Attribute { public MinAttribute(float min) { } }

    [AttributeUsage(AttributeTargets.Class, AllowMultiple = true)]
    public sealed class RequireComponent : Attribute
    {
        public RequireComponent(Type requiredComponent) { }
        public RequireComponent(Type requiredComponent, Type requiredComponent2) { }
    }
}
