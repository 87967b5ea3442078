from time import sleep


def until(condition):
    for _ in range(300):
        if condition():
            return True
        sleep(0.1)
    return False
