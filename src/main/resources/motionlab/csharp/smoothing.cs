using UnityEngine;

// Moves a kinematic body in fixed steps, and draws it with this separate object. //ja キネマティックな Rigidbody を固定ステップで動かし、表示は別のこのオブジェクトで行う。
// To have Unity smooth the body's own Transform, set Rigidbody.interpolation instead. //ja 本体の Transform を Unity に補間させるなら、Rigidbody.interpolation を設定する。
public class SmoothedBody : MonoBehaviour
{
    [SerializeField] Rigidbody body = null;
    [SerializeField] float speed = {{speed}};
    //if wall
    [SerializeField] float wallAt = {{wallAt}};
    //end
    //if interpolated

    Vector3 previous;

    void Start()
    {
        previous = body.position;
    }
    //end

    void FixedUpdate()
    {
        //if interpolated
        previous = body.position; //@step
        //end
        Vector3 next = body.position + Vector3.right * (speed * Time.fixedDeltaTime); //@step
        //if wall
        next.x = Mathf.Min(next.x, wallAt); //@step
        //end
        body.MovePosition(next); //@step
    }

    void Update()
    {
        //if raw
        transform.position = body.position; // Stands still until the next step. //ja 次のステップまで止まったまま。 //@frame
        //end
        //if interpolated
        float alpha = (Time.time - Time.fixedTime) / Time.fixedDeltaTime; //@frame
        transform.position = Vector3.Lerp(previous, body.position, alpha); //@frame
        //end
        //if extrapolated
        float ahead = speed * (Time.time - Time.fixedTime); // v * alpha * h //ja v * alpha * h //@frame
        //if wall
        if (body.position.x >= wallAt) ahead = 0f; // Known only after the step. //ja 止まったことは、ステップの後でしかわからない。 //@frame
        //end
        transform.position = body.position + Vector3.right * ahead; //@frame
        //end
    }
}

// Goes in a file of its own, on the camera. //ja 別のファイルに分けて、カメラにアタッチする。
//if update
[DefaultExecutionOrder(-1)] // Ahead of SmoothedBody, as can happen by chance. //ja SmoothedBody より先に実行する。順序を指定しなければ偶然こうなることもある。
//end
public class FollowCamera : MonoBehaviour
{
    //if transform
    [SerializeField] Transform target = null;
    //end
    //if rigidbody
    [SerializeField] Rigidbody target = null; // Its position is never smoothed. //ja この position は補間されない。
    //end
    [SerializeField] Vector3 offset = new Vector3(0f, 0f, -10f);
    //if perFrame
    [SerializeField] float share = {{share}}; // Right at one frame rate only. //ja 特定のフレームレートでしか合わない。
    //end
    //if timesDelta exponential
    [SerializeField] float rate = {{rate}};
    //end

    //if fixedUpdate
    void FixedUpdate()
    //end
    //if update
    void Update()
    //end
    //if lateUpdate
    void LateUpdate()
    //end
    {
        Vector3 goal = target.position + offset; //@camera
        //if none
        transform.position = goal; //@camera
        //end
        //if timesDelta
        float share = rate * Time.deltaTime; // Too eager on a slow display. //ja 低いフレームレートでは寄りすぎる。 //@camera
        //end
        //if exponential
        float share = 1f - Mathf.Exp(-rate * Time.deltaTime); //@camera
        //end
        //if perFrame timesDelta exponential
        transform.position = Vector3.Lerp(transform.position, goal, share); //@camera
        //end
    }
}
