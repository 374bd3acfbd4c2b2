secret = int(input("Enter the secret number: "))
print("I try", 50)
print("I try", secret)
