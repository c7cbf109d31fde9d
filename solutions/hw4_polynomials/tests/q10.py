from autograder import personal

OK_FORMAT = False
name = "q10"


@personal(points=3)
def check_supplier_rmse(supplier_rmse, truth):
    """The RMSE of the supplier's formula on new measurements, within 15%"""
    return abs(supplier_rmse / truth["supplier_rmse"] - 1) <= 0.15
