#pragma once

#include <QObject>
#include <functional>

namespace wythoff {

/// Announces each change once, when its state is whole, with flags that say what changed. A subclass lists
/// them. Models that follow from it are brought up to date first, so no one relies on the order of
/// connections.
class Model : public QObject {
    Q_OBJECT

public:
    static constexpr int anyChange = ~0;

    /// The slot is a member of the receiver, or a function that may take the flags.
    template <typename Receiver, typename Slot>
    void onChange(int wanted, Receiver* receiver, Slot slot) const
    {
        listen(&Model::changed, wanted, receiver, slot);
    }
    /// The same for a model whose own state follows from this one's. All of these run before any onChange().
    template <typename Receiver, typename Slot>
    void deriveOn(int wanted, Receiver* receiver, Slot slot) const
    {
        listen(&Model::deriving, wanted, receiver, slot);
    }

signals:
    void deriving(int changes);
    void changed(int changes);

protected:
    void announce(int changes)
    {
        emit deriving(changes);
        emit changed(changes);
    }

private:
    template <typename Receiver, typename Slot>
    void listen(void (Model::*signal)(int), int wanted, Receiver* receiver, Slot slot) const
    {
        connect(this, signal, receiver, [=](int changes) mutable {
            if ((changes & wanted) == 0)
                return;
            if constexpr (std::is_member_function_pointer_v<Slot>)
                std::invoke(slot, receiver);
            else if constexpr (std::is_invocable_v<Slot, int>)
                slot(changes);
            else
                slot();
        });
    }
};

} // namespace wythoff
