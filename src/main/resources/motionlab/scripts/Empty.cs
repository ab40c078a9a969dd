using UnityEngine;

public class Empty : MonoBehaviour
{
    void Update()
    {
    }
}
