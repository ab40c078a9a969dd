using UnityEngine;

public class LostThrow : MonoBehaviour
{
    public Transform target;
    public float apex = 2f;

    void Update()
    {
        Vector3 end = target.position;
        //if fault
        float top = apex; //@here
        //end
        //if fix
        float top = apex + Mathf.Max(end.y, 0f); //@here
        //end
        float up = Mathf.Sqrt(top / 4.9f);
        float down = Mathf.Sqrt((top - end.y) / 4.9f);
        float t = Mathf.Min(Time.time, up + down);
        float y = top - 4.9f * (t - up) * (t - up);
        transform.position = new Vector3(
            end.x * t / (up + down), y, 0f);
    }
}
