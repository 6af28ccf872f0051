#pragma once

#include <QObject>
#include <initializer_list>

namespace wythoff {

/// Connects each of the sender's signals to the one slot.
template <typename Sender, typename Receiver, typename Slot>
void connectEach(const Sender* sender, std::initializer_list<void (Sender::*)()> each,
                 const Receiver* receiver, Slot slot)
{
    for (const auto signal : each)
        QObject::connect(sender, signal, receiver, slot);
}

} // namespace wythoff
