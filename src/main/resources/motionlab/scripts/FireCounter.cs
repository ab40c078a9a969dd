using UnityEngine;

public class FireCounter : MonoBehaviour
{
    int shots;

    void Start()
    {
        GetComponent<FireButton>().fired.AddListener(OnFired);
    }

    void OnFired()
    {
        shots++;
        transform.Translate(Vector3.right);
        Debug.Log($"Shot {shots}");
    }
}
