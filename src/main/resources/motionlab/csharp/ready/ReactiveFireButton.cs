using UnityEngine;
using UnityEngine.Events;
#if USE_R3
using R3;
#endif

#if USE_R3
// The same with R3: buffer the presses until a step comes. //ja 同じ処理の R3 版。固定ステップが来るまで、入力をためておく。
// WithLatestFrom would lose them, since the latest frame usually has none. //ja WithLatestFrom では取りこぼす。最新のフレームには、たいてい入力がないため。
public class ReactiveFireButton : MonoBehaviour
{
    public UnityEvent fired = new UnityEvent();

    System.IDisposable subscription;

    void OnEnable()
    {
        Observable<Unit> steps = Observable.EveryUpdate(UnityFrameProvider.FixedUpdate);
        subscription = Observable.EveryUpdate(UnityFrameProvider.Update)
            .Where(_ => PlayerButtons.Pressed)
            .Chunk(steps) // UniRx calls this Buffer. //ja UniRx の Buffer にあたる。
            //if latch
            .Where(presses => presses.Length > 0)
            .Subscribe(_ => fired.Invoke());
            //end
            //if queue
            .Subscribe(presses =>
            {
                for (int i = 0; i < presses.Length; i++) fired.Invoke();
            });
            //end
    }

    void OnDisable() => subscription.Dispose();
}
#endif
