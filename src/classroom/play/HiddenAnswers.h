#pragma once

#include "common/jobs/Model.h"

namespace wythoff {

/// Whether answers are hidden, on every page at once.
class HiddenAnswers : public Model {
public:
    bool areHidden() const { return m_areHidden; }
    /// Always announced: hiding them again takes back what was revealed meanwhile.
    void set(bool hidden)
    {
        m_areHidden = hidden;
        announce(anyChange);
    }

private:
    bool m_areHidden = false;
};

} // namespace wythoff
