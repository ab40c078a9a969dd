using UnityEngine;
using UnityEngine.Events;
//if eventQueue
using UnityEngine.InputSystem;
//end

//if fixedPoll
// Broken: GetKeyDown is true for one frame, and a frame may run no fixed step (the
// press is lost) or several (it is doubled).
//end
//if overwrite
// Broken: the next Update may write false before a fixed step has read the field,
// and two steps in one frame both read the same true.
//end
//if latch
// Update only ever sets the field. FixedUpdate clears it when it acts.
//end
//if eventQueue
// Needs the Input System package, with its Update Mode set to
// "Process Events In Fixed Update". Each step then gets the events of its own time.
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
        fire.performed += context => waiting++; // Once for each press.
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
