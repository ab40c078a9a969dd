using UnityEngine;
using UnityEngine.Events;

// The flow of a one-button game. Copy its shape for a menu, an enemy or a boss. //ja ワンボタンゲームの進行管理。メニューや敵、ボスにも同じ形が使える。
public class GameFlow : MonoBehaviour
{
    [SerializeField, Min(0f)] float pauseAfterEnd = 0.33f; // Seconds. //ja 秒。

    public UnityEvent backToStart = new UnityEvent();
    public UnityEvent respawn = new UnityEvent();
    public UnityEvent jump = new UnityEvent();
    public UnityEvent lost = new UnityEvent();
    public UnityEvent won = new UnityEvent();

    readonly StateMachine machine = new StateMachine();
    bool pressed, crashed, finished;

    public void Crash() => crashed = true;

    public void ReachGoal() => finished = true;

    void Start() => machine.Request(Ready);

    void OnDestroy() => machine.Stop();

    void Update()
    {
        if (PlayerButtons.Pressed) pressed = true;
    }

    void FixedUpdate()
    {
        machine.Tick(Time.fixedDeltaTime);
        pressed = false;
    }

    void Ready(StateMachine.Phase phase)
    {
        if (phase == StateMachine.Phase.Enter) backToStart.Invoke();
        if (phase == StateMachine.Phase.Exec && pressed) machine.Request(Playing);
    }

    void Playing(StateMachine.Phase phase)
    {
        if (phase == StateMachine.Phase.Enter)
        {
            crashed = finished = false;
            respawn.Invoke();
        }
        else if (phase == StateMachine.Phase.Exec)
        {
            if (crashed) machine.Request(GameOver);
            else if (finished) machine.Request(Clear);
            else if (pressed) jump.Invoke();
        }
    }

    void GameOver(StateMachine.Phase phase)
    {
        if (phase == StateMachine.Phase.Enter) lost.Invoke();
        if (phase == StateMachine.Phase.Exec && GoesOn()) machine.Request(Playing);
    }

    void Clear(StateMachine.Phase phase)
    {
        if (phase == StateMachine.Phase.Enter) won.Invoke();
        if (phase == StateMachine.Phase.Exec && GoesOn()) machine.Request(Ready);
    }

    // A press that comes sooner was meant as a jump. //ja 直後の入力は、ジャンプのつもりで押されたもの。
    bool GoesOn() => pressed && machine.TimeInState > pauseAfterEnd;
}
