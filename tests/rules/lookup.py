def mechanic(rules, kind):
    (found,) = (each for each in rules.mechanics if isinstance(each, kind))
    return found
