using UnityEngine;
#if ENABLE_INPUT_SYSTEM
using UnityEngine.InputSystem;
#endif

// The controls, under the Input System or the old Input class. Read them in Update. //ja 操作の読み取り。Input System でも旧 Input クラスでも動く。Update から読むこと。
public static class PlayerButtons
{
#if ENABLE_INPUT_SYSTEM
    // A device that is not plugged in is null. //ja 接続されていないデバイスは null になる。
    public static bool Pressed =>
        (Keyboard.current != null && Keyboard.current.spaceKey.wasPressedThisFrame)
        || (Gamepad.current != null && Gamepad.current.buttonSouth.wasPressedThisFrame);

    public static bool Held =>
        (Keyboard.current != null && Keyboard.current.spaceKey.isPressed)
        || (Gamepad.current != null && Gamepad.current.buttonSouth.isPressed);

    public static Vector2 Move
    {
        get
        {
            Vector2 move = Gamepad.current != null ? Gamepad.current.leftStick.ReadValue() : Vector2.zero;
            Keyboard keys = Keyboard.current;
            if (keys == null) return move;
            if (keys.dKey.isPressed || keys.rightArrowKey.isPressed) move.x += 1f;
            if (keys.aKey.isPressed || keys.leftArrowKey.isPressed) move.x -= 1f;
            if (keys.wKey.isPressed || keys.upArrowKey.isPressed) move.y += 1f;
            if (keys.sKey.isPressed || keys.downArrowKey.isPressed) move.y -= 1f;
            return new Vector2(Mathf.Clamp(move.x, -1f, 1f), Mathf.Clamp(move.y, -1f, 1f));
        }
    }
#else
    public static bool Pressed => Input.GetButtonDown("Jump");

    public static bool Held => Input.GetButton("Jump");

    public static Vector2 Move => new Vector2(Input.GetAxisRaw("Horizontal"), Input.GetAxisRaw("Vertical"));
#endif
}
