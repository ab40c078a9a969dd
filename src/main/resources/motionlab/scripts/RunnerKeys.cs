using UnityEngine;

public class RunnerKeys : MonoBehaviour
{
    void Update()
    {
        if (Input.GetKeyDown(KeyCode.C)) GetComponent<GameFlow>().Crash();
        if (Input.GetKeyDown(KeyCode.G)) GetComponent<GameFlow>().ReachGoal();
    }
}
