using UnityEngine;
using UnityEngine.Playables;
using UnityEngine.Timeline;

// The track: what it binds to, which clips it takes, and its colour. //ja トラック: バインド先、置けるクリップ、色を決める。
[TrackBindingType(typeof(Transform))]
[TrackClipType(typeof(MoveClip))]
[TrackColor(0.2f, 0.5f, 0.9f)]
public class MoveTrack : TrackAsset
{
    public override Playable CreateTrackMixer(PlayableGraph graph, GameObject go, int inputCount)
    {
        // A behaviour does not know where its clip lies, so copy that in. //ja Behaviour は自分のクリップの位置を知らないので、ここで渡す。
        foreach (TimelineClip clip in GetClips())
        {
            ((MoveClip)clip.asset).template.fadesFrom = clip.end - clip.mixOutDuration;
        }

        var mixer = ScriptPlayable<MoveMixer>.Create(graph, inputCount);
        mixer.GetBehaviour().director = go.GetComponent<PlayableDirector>();
        return mixer;
    }

    // Timeline puts these back when its preview ends, so that the scene is not changed. //ja ここで登録したプロパティは、プレビュー終了時に Timeline が元に戻す。シーンは書き換わらない。
    public override void GatherProperties(PlayableDirector director, IPropertyCollector driver)
    {
        var bound = director.GetGenericBinding(this) as Transform;
        if (bound != null)
        {
            driver.AddFromName<Transform>(bound.gameObject, "m_LocalPosition.x");
            driver.AddFromName<Transform>(bound.gameObject, "m_LocalPosition.y");
            driver.AddFromName<Transform>(bound.gameObject, "m_LocalPosition.z");
        }
        base.GatherProperties(director, driver);
    }
}
