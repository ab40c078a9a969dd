using UnityEngine;

public class Walker : MonoBehaviour
{
    public float speed = 0.05f;

    void Update()
    {
        float way = Input.GetAxisRaw("Horizontal");
        transform.Translate(way * speed, 0f, 0f);
    }
}
