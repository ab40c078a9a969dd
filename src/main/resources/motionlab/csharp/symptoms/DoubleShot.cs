using UnityEngine;

public class DoubleShot : MonoBehaviour
{
    bool pressed;

    void Update()
    {
        //if fault
        pressed = Input.GetKeyDown(KeyCode.Space); //@here
        //end
        //if fix
        pressed |= Input.GetKeyDown(KeyCode.Space); //@here
        //end
    }

    void FixedUpdate()
    {
        if (!pressed) return;
        //if fix
        pressed = false;
        //end
        Debug.Log("Fire!");
        // The recoil shows each shot. //ja 反動で、撃った回数がわかる。
        GetComponent<Rigidbody>().AddForce(
            Vector3.up * 3f, ForceMode.Impulse);
    }
}
