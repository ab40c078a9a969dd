using UnityEngine;

public class PokeKey : MonoBehaviour
{
    void Update()
    {
        if (Input.GetKeyDown(KeyCode.Space)) GetComponent<SquashSpring>().Poke();
    }
}
