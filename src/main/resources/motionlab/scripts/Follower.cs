using UnityEngine;

public class Follower : MonoBehaviour
{
    public Transform target;

    [Range(0.01f, 0.3f)]
    public float share = 0.05f;

    void LateUpdate()
    {
        transform.position = Vector3.Lerp(
            transform.position, target.position, share);
    }
}
