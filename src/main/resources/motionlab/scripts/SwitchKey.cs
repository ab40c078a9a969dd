using UnityEngine;

public class SwitchKey : MonoBehaviour
{
    void Update()
    {
        if (Input.GetKeyDown(KeyCode.S)) GetComponent<SquashSpring>().SwitchTarget();
    }
}
