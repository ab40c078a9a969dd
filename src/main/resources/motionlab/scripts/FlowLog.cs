using UnityEngine;

public class FlowLog : MonoBehaviour
{
    GameFlow.State state;

    void Awake()
    {
        GetComponent<GameFlow>().Called += OnCalled;
    }

    void OnCalled(GameFlow.State called, GameFlow.Phase phase)
    {
        state = called;
        transform.position = Vector3.right * (int)state;
        if (phase != GameFlow.Phase.Exec) Debug.Log($"{phase} {called}");
    }
}
