using UnityEngine;
using UnityEngine.Events;
//if eventQueue
using UnityEngine.InputSystem;
//end

//if fixedPoll
// Broken: GetKeyDown is true for one frame, and a frame may run no fixed step (the //ja バグあり: GetKeyDown が true なのは 1 フレームだけ。そのフレームの固定ステップが
// press is lost) or several (it is doubled). //ja 0 回なら取りこぼし、複数回なら二重入力になる。
//end
//if overwrite
// Broken: the next Update may write false before a fixed step has read the field, //ja バグあり: 固定ステップが読む前に、次の Update が false で上書きすることがある。
// and two steps in one frame both read the same true. //ja 1 フレームに 2 ステップあると、どちらも同じ true を読む。
//end
//if latch
// Update only ever sets the field. FixedUpdate clears it when it acts. //ja Update はフラグを立てるだけ。下ろすのは、入力を処理した FixedUpdate。
//end
//if eventQueue
// Needs the Input System package, with its Update Mode set to //ja Input System パッケージが必要。Update Mode を "Process Events In Fixed Update" に
// "Process Events In Fixed Update". Each step then gets the events of its own time. //ja すると、各ステップがその時間帯のイベントを受け取る。
//end
//if fixedPoll overwrite latch
// This needs the old Input class, so set Active Input Handling to Both. The ready code works //ja 旧 Input クラスを使うので、Active Input Handling を Both にする。実用コードのほうは
// with the Input System or the old Input class, on Unity 2022 LTS and Unity 6. //ja Input System でも旧 Input でも、Unity 2022 LTS でも Unity 6 でも動く。
//end
public class FireButton : MonoBehaviour
{
    public UnityEvent fired = new UnityEvent();

    //if fixedPoll
    void FixedUpdate()
    {
        if (Input.GetKeyDown(KeyCode.Space)) //@step
        {
            fired.Invoke(); //@act
        }
    }
    //end
    //if overwrite latch
    bool pressed;

    void Update()
    {
        //if overwrite
        pressed = Input.GetKeyDown(KeyCode.Space); //@frame
        //end
        //if latch
        if (Input.GetKeyDown(KeyCode.Space)) //@frame
        {
            pressed = true; //@set
        }
        //end
    }

    void FixedUpdate()
    {
        if (pressed) //@step
        {
            //if latch
            pressed = false; //@act
            //end
            fired.Invoke(); //@act
        }
    }
    //end
    //if eventQueue
    InputAction fire;
    int waiting;

    void Awake()
    {
        fire = new InputAction("Fire", InputActionType.Button, "<Keyboard>/space");
        fire.performed += context => waiting++; // Once for each press. //ja 1 回押すごとに 1 回呼ばれる。
    }

    void OnEnable() => fire.Enable();

    void OnDisable() => fire.Disable();

    void OnDestroy() => fire.Dispose();

    void FixedUpdate()
    {
        for (; waiting > 0; waiting--) //@step
        {
            fired.Invoke(); //@act
        }
    }
    //end
}
