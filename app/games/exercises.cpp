#include "games/exercises.h"

namespace guesswork {

const Exercise* exerciseOf(const Setup& setup) {
    switch (setup.game) {
    case GameKind::Number:
    case GameKind::Pay:
        return &numberExercise();
    case GameKind::Liar:
        return &liarExercise();
    case GameKind::Code:
        return &codeExercise();
    case GameKind::List:
        return &listExercise();
    case GameKind::Twenty:
        return &twentyExercise();
    case GameKind::Noisy:
        break;
    }
    return nullptr;
}

} // namespace guesswork
