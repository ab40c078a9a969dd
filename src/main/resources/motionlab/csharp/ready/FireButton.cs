using UnityEngine;
using UnityEngine.Events;
//if queue
#if ENABLE_INPUT_SYSTEM
using UnityEngine.InputSystem;
#endif
//end

//if latch
// A latch: Update only ever sets the flag, and the step that acts on it clears it. //ja ラッチ。Update はフラグを立てるだけで、下ろすのは入力を処理した固定ステップ。
//end
//if queue
// A queue: presses are counted, and the next step acts once for each. //ja キュー。押された回数を数え、次の固定ステップでその回数だけ処理する。
//end
public class FireButton : MonoBehaviour
{
    public UnityEvent fired = new UnityEvent();

    //if latch
    bool pressed;

    void OnDisable() => pressed = false;

    void Update()
    {
        if (PlayerButtons.Pressed) pressed = true;
    }

    void FixedUpdate()
    {
        if (!pressed) return;
        pressed = false;
        fired.Invoke();
    }
    //end
    //if queue
    int waiting;

#if ENABLE_INPUT_SYSTEM
    InputAction fire;

    void Awake()
    {
        fire = new InputAction("Fire", InputActionType.Button, "<Keyboard>/space");
        fire.AddBinding("<Gamepad>/buttonSouth");
        fire.performed += context => waiting++; // Once for each press, however slow the frame. //ja フレームがどれだけ遅くても、押すたびに 1 回呼ばれる。
    }

    void OnEnable() => fire.Enable();

    void OnDisable() => fire.Disable();

    void OnDestroy() => fire.Dispose();
#else
    // The old Input class sees at most one press a frame. //ja 旧 Input クラスでは、1 フレームに 1 回までしか検出できない。
    void Update()
    {
        if (PlayerButtons.Pressed) waiting++;
    }
#endif

    void FixedUpdate()
    {
        for (; waiting > 0; waiting--) fired.Invoke();
    }
    //end
}
