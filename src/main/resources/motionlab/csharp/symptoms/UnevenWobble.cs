using UnityEngine;

public class UnevenWobble : MonoBehaviour
{
    //if fault
    float x = 1.6f, v;

    void Update() //@here
    {
    //end
    //if fix
    float x = 1.6f, before = 1.6f, v;

    void FixedUpdate() //@here
    {
        before = x;
    //end
        v = v * 0.96f + (1f - x) * 0.02f;
        x += v;
        //if fault
        transform.localScale = new Vector3(x, 1f / x, 1f);
        //end
    }
    //if fix

    void Update()
    {
        float late = Time.time - Time.fixedTime;
        float w = Mathf.Lerp(
            before, x, late / Time.fixedDeltaTime);
        transform.localScale = new Vector3(w, 1f / w, 1f);
    }
    //end
}
