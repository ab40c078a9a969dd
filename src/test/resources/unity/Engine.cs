// The player loop of the stand-in. Nothing in this file is Unity's API: it is for test drivers.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Reflection;
using UnityEngine;

public static class Engine
{
    const BindingFlags Own =
        BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

    internal static readonly List<Component> Components = new List<Component>();
    internal static readonly List<Coroutine> Coroutines = new List<Coroutine>();
    static readonly HashSet<MonoBehaviour> Started = new HashSet<MonoBehaviour>();

    public static int Frame { get; private set; }
    public static int Step { get; private set; }

    // Real times at which the one button goes down. Every key and mouse button is that button.
    public static double[] Presses = { };
    public static double HeldFrom = double.PositiveInfinity;

    public static Action BeforeFrame, BeforeStep, AfterStep, AfterFrame;

    public static T Spawn<T>() where T : Component, new() => new GameObject().AddComponent<T>();

    // Sets a field, as the Inspector would.
    public static void Set(object target, string field, object value) => FieldOf(target, field).SetValue(target, value);

    public static T Get<T>(object target, string field) => (T)FieldOf(target, field).GetValue(target);

    // One row of output. Numbers keep every digit.
    public static void Print(params object[] cells) => Console.WriteLine(string.Join(" ", cells.Select(Text)));

    // Standard input holds the step size, then a line for each frame: real time, time, deltaTime, steps.
    public static void Play()
    {
        double stepSize = Number(Console.ReadLine());
        Time.fixedDeltaTime = (float)stepSize;
        foreach (MonoBehaviour script in Scripts())
        {
            Send(script, "Awake");
            Send(script, "OnEnable");
        }
        double before = double.NegativeInfinity;
        for (string line; (line = Console.ReadLine()) != null; Frame++)
        {
            double[] frame = line.Split(' ').Select(Number).ToArray();
            Time.frameCount = Frame;
            Time.realtimeSinceStartupAsDouble = frame[0];
            Time.unscaledDeltaTime = Frame == 0 ? 0f : (float)(frame[0] - before);
            SetClock(frame[1], frame[2], false);
            PollInput(before, frame[0]);
            before = frame[0];
            BeforeFrame?.Invoke();
            StartScripts();
            for (int i = 0; i < frame[3]; i++) RunStep(stepSize);
            SetClock(frame[1], frame[2], false);
            Broadcast("Update");
            Resume(false);
            Broadcast("LateUpdate");
            AfterFrame?.Invoke();
        }
    }

    public static void Quit()
    {
        Broadcast("OnDisable");
        Broadcast("OnDestroy");
    }

    // Calls a message such as Update by name, private or not, if the script has it.
    public static object Send(MonoBehaviour script, string message, params object[] arguments)
    {
        MethodInfo method = Lineage(script)
            .SelectMany(type => type.GetMethods(Own))
            .FirstOrDefault(each => each.Name == message && each.GetParameters().Length == arguments.Length);
        return method?.Invoke(script, arguments);
    }

    static void PollInput(double after, double upTo)
    {
        Input.Down = Presses.Concat(new[] { HeldFrom }).Any(press => press > after && press <= upTo);
        Input.Up = Input.Held && !Input.Down && HeldFrom > upTo;
        Input.Held = Input.Down || HeldFrom <= upTo;
    }

    static void StartScripts()
    {
        foreach (MonoBehaviour script in Scripts().Where(Started.Add))
        {
            if (Send(script, "Start") is IEnumerator routine) script.StartCoroutine(routine);
        }
    }

    static void RunStep(double stepSize)
    {
        Step++;
        Time.fixedTimeAsDouble = Step * stepSize;
        SetClock(Time.fixedTimeAsDouble, stepSize, true);
        BeforeStep?.Invoke();
        Broadcast("FixedUpdate");
        foreach (Rigidbody body in Components.OfType<Rigidbody>()) body.Simulate((float)stepSize);
        Resume(true);
        AfterStep?.Invoke();
    }

    static void SetClock(double time, double delta, bool inStep)
    {
        Time.timeAsDouble = time;
        Time.deltaTime = (float)delta;
        Time.inFixedTimeStep = inStep;
    }

    static void Resume(bool inStep)
    {
        foreach (Coroutine routine in Coroutines.ToList())
        {
            if (routine.IsDue(inStep)) routine.Advance();
        }
        Coroutines.RemoveAll(routine => routine.Finished);
    }

    static void Broadcast(string message)
    {
        foreach (MonoBehaviour script in Scripts()) Send(script, message);
    }

    static List<MonoBehaviour> Scripts() => Components.OfType<MonoBehaviour>().Where(each => each.enabled).ToList();

    static FieldInfo FieldOf(object target, string name) =>
        Lineage(target).Select(type => type.GetField(name, Own)).FirstOrDefault(field => field != null)
        ?? throw new MissingFieldException(target.GetType().Name, name);

    static IEnumerable<Type> Lineage(object target)
    {
        for (Type type = target.GetType(); type != null; type = type.BaseType) yield return type;
    }

    static double Number(string text) => double.Parse(text, CultureInfo.InvariantCulture);

    static string Text(object cell) =>
        cell is float || cell is double
            ? Convert.ToDouble(cell).ToString("R", CultureInfo.InvariantCulture)
            : cell.ToString();
}
